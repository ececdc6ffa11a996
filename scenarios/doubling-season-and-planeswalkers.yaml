title: Doubling Season and loyalty
question: Alice has Doubling Season, casts Jace Beleren and uses his +2. How much loyalty does he have?
answer: >-
  Eight. He enters with six counters in place of three. The +2 is a cost and not an effect, so it is not doubled.
rules: ["614.16", "306.5b", "606.4"]
request:
  state:
    players:
      - id: alice
        hand: [Jace Beleren]
        battlefield: [3 Island, Doubling Season]
      - id: bob
  actions:
    - { type: cast, card: Jace Beleren }
    - { type: resolve }
    - { type: activate, source: Jace Beleren, ability: "+2" }
expect:
  permanents:
    Jace Beleren: { counters: { loyalty: 8 } }
