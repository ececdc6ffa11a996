title: Dryad Arbor under Blood Moon
question: Is Dryad Arbor still a creature while Blood Moon is on the battlefield?
answer: >-
  Yes. Blood Moon replaces only its land type. It is a green 1/1 land creature, a Mountain Dryad that taps for red.
rules: ["305.7"]
request:
  state:
    players:
      - id: alice
        battlefield: [Dryad Arbor]
      - id: bob
        battlefield: [Blood Moon]
  options: { explain: true }
expect:
  permanents:
    Dryad Arbor: { types: [Land, Creature], subtypes: [Mountain, Dryad], colors: [G], power: 1, couldProduce: [R] }
