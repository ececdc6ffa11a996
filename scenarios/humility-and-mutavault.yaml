title: Animating a land under Humility
question: Alice animates Mutavault with Humility on the battlefield. Is it 1/1 or 2/2?
answer: >-
  2/2. Both effects set its size in layer 7b, and Mutavault's is the later. It does lose its abilities, so it can't
  tap for mana.
rules: ["613.7", "613.4b"]
request:
  state:
    players:
      - id: alice
        battlefield: [Mutavault, Plains]
      - id: bob
        battlefield: [Humility]
  actions:
    - { type: activate, source: Mutavault, ability: 2, pay: [Plains] }
expect:
  permanents:
    Mutavault: { power: 2, toughness: 2, couldProduce: [] }
