title: What Clone copies
question: Bob's Grizzly Bears has two +1/+1 counters and Rancor. What does Alice get if Clone copies it?
answer: A plain 2/2 Grizzly Bears. A copy takes what is printed, and not counters, Auras or other effects.
rules: ["707.2"]
request:
  state:
    players:
      - id: alice
        hand: [Clone]
        battlefield: [4 Island]
      - id: bob
        battlefield: [{ card: Grizzly Bears, counters: { +1/+1: 2 } }, { card: Rancor, attachedTo: Grizzly Bears }]
  actions:
    - { type: cast, card: Clone }
  options: { decisions: default }
expect:
  permanents:
    Clone: { name: Grizzly Bears, power: 2, toughness: 2, keywords: [] }
