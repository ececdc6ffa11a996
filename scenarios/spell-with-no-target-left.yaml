title: The rest of a spell whose target is gone
question: Bob bounces his creature in response to Lightning Helix. Does Alice still gain 3 life?
answer: No. A spell whose every target is illegal does not resolve, and none of it happens.
rules: ["608.2b"]
request:
  state:
    players:
      - id: alice
        hand: [Lightning Helix]
        battlefield: [Mountain, Plains]
      - id: bob
        hand: [Unsummon]
        battlefield: [Island, Grizzly Bears]
  actions:
    - { type: cast, card: Lightning Helix, targets: [Grizzly Bears] }
    - { type: cast, card: Unsummon, targets: [Grizzly Bears] }
expect:
  players:
    alice: { life: 20, graveyard: [Lightning Helix] }
