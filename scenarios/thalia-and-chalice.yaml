title: A tax does not change mana value
question: >-
  Thalia, Guardian of Thraben makes Shock cost two mana. Does it get past Chalice of the Void with one counter?
answer: No. Mana value comes from the printed cost, whatever was paid.
rules: ["202.3", "601.2f"]
request:
  state:
    players:
      - id: alice
        hand: [Shock]
        battlefield: [2 Mountain]
      - id: bob
        battlefield: ["Thalia, Guardian of Thraben", { card: Chalice of the Void, counters: { charge: 1 } }]
  actions:
    - { type: cast, card: Shock, targets: [bob] }
expect:
  players:
    bob: { life: 20 }
  permanents:
    Mountain: { tapped: true }
