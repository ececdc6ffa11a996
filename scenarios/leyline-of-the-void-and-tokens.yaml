title: Tokens still die under Leyline of the Void
question: Alice has Leyline of the Void and kills Bob's token. Does his Zulaport Cutthroat trigger?
answer: >-
  Yes. The Leyline exiles cards, and a token is not a card. It goes to the graveyard, triggers the Cutthroat, and
  then ceases to exist.
rules: ["111.6", "111.7", "700.4"]
request:
  state:
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain, Leyline of the Void]
      - id: bob
        battlefield: [Zulaport Cutthroat, { token: 1/1 white Soldier creature token, id: soldier }]
  actions:
    - { type: cast, card: Shock, targets: [soldier] }
expect:
  players:
    alice: { life: 19 }
    bob: { life: 21, graveyard: [] }
