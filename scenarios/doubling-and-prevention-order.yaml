title: Doubling and prevention, in the order the victim picks
question: >-
  Alice's Quest for Pure Flame doubles her Lava Axe, and Bob answers with Mending Hands.
  How much damage does Bob take?
answer: >-
  2 or 6, as Bob chooses. The player being damaged orders the two effects. Preventing 4 first leaves 1,
  doubled to 2. Doubling first makes 10, less 4 is 6.
rules: ["616.1"]
request:
  state:
    players:
      - id: alice
        hand: [Lava Axe]
        battlefield: [5 Mountain, { card: Quest for Pure Flame, counters: { quest: 4 } }]
      - id: bob
        hand: [Mending Hands]
        battlefield: [Plains]
  actions:
    - { type: activate, source: Quest for Pure Flame }
    - { type: resolve }
    - { type: cast, card: Lava Axe, targets: [bob] }
    - { type: cast, card: Mending Hands, targets: [bob] }
expect:
  status: decision
  decision: { player: bob, rule: "616.1" }
  outcomes:
    - players: { bob: { life: 18 } }
    - players: { bob: { life: 14 } }
