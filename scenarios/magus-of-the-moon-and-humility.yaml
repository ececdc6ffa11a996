title: Magus of the Moon with no abilities
question: Humility takes away Magus of the Moon's ability. Are nonbasic lands still Mountains?
answer: >-
  Yes. Types change in layer 4 and abilities are removed in layer 6, so the Magus has done its work before it loses
  the ability.
rules: ["613.1d", "613.1f"]
request:
  state:
    players:
      - id: alice
        battlefield: [Magus of the Moon]
      - id: bob
        battlefield: [Humility, Steam Vents]
  options: { explain: true }
expect:
  permanents:
    Steam Vents: { subtypes: [Mountain], couldProduce: [R] }
    Magus of the Moon: { power: 1, toughness: 1, abilities: [] }
