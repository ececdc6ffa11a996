title: Stifle on a fetch land
question: Bob counters the ability of Evolving Wilds with Stifle. Does Alice get the land back?
answer: No. Sacrificing it was the cost. She loses it and does not search.
rules: ["701.6b", "701.6a"]
request:
  state:
    players:
      - id: alice
        battlefield: [Evolving Wilds]
        library: [Forest]
      - id: bob
        hand: [Stifle]
        battlefield: [Island]
  actions:
    - { type: activate, source: Evolving Wilds }
    - { type: cast, card: Stifle }
expect:
  players:
    alice: { battlefield: [], graveyard: [Evolving Wilds], library: [Forest] }
