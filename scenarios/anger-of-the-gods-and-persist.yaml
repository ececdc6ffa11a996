title: Anger of the Gods and persist
question: Does Kitchen Finks come back after Anger of the Gods?
answer: No. It is exiled instead of dying, so persist never triggers.
rules: ["614.6", "702.79a"]
request:
  state:
    players:
      - id: alice
        hand: [Anger of the Gods]
        battlefield: [3 Mountain]
      - id: bob
        battlefield: [Kitchen Finks]
  actions:
    - { type: cast, card: Anger of the Gods }
expect:
  players:
    bob: { life: 20, exile: [Kitchen Finks], battlefield: [] }
