title: Blinking a token
question: Does a token come back from Cloudshift?
answer: No. A token that has left the battlefield can't return, and ceases to exist.
rules: ["111.8", "111.7"]
request:
  state:
    players:
      - id: alice
        hand: [Cloudshift]
        battlefield: [Plains, { token: 1/1 white Soldier creature token, id: soldier }]
      - id: bob
  actions:
    - { type: cast, card: Cloudshift, targets: [soldier] }
expect:
  players:
    alice: { battlefield: [Plains], exile: [] }
