title: Two Reflecting Pools
question: Alice's only lands are two Reflecting Pools. What mana can they make?
answer: None. Each looks for a type that the other could produce, and neither has one of its own.
rules: ["106.7"]
request:
  state:
    players:
      - id: alice
        battlefield: [2 Reflecting Pool]
      - id: bob
  actions:
    - { type: activate, source: Reflecting Pool }
expect:
  players:
    alice: { mana: "" }
  permanents:
    Reflecting Pool: { couldProduce: [] }
