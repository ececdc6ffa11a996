title: Counters and anthems under Humility
question: >-
  Alice's Serra Angel has a +1/+1 counter, and she has Glorious Anthem. Bob then gets Humility. How big is the
  Angel?
answer: >-
  3/3, with no abilities. Humility sets the base size in layer 7b. Counters and bonuses apply after it, in layer 7c,
  however old they are.
rules: ["613.4c", "613.4b"]
request:
  state:
    players:
      - id: alice
        battlefield: [{ card: Serra Angel, counters: { +1/+1: 1 } }, Glorious Anthem]
      - id: bob
        battlefield: [Humility]
  options: { explain: true }
expect:
  permanents:
    Serra Angel: { power: 3, toughness: 3, keywords: [] }
