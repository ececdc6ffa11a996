title: Swords to Plowshares on a pumped creature
question: Bob casts Giant Growth on his 2/2 in response to Swords to Plowshares. How much life does he gain?
answer: He gains 5. The spell uses the creature's power as it last was on the battlefield.
rules: ["608.2h"]
request:
  state:
    players:
      - id: alice
        hand: [Swords to Plowshares]
        battlefield: [Plains]
      - id: bob
        hand: [Giant Growth]
        battlefield: [Forest, Grizzly Bears]
  actions:
    - { type: cast, card: Swords to Plowshares, targets: [Grizzly Bears] }
    - { type: cast, card: Giant Growth, targets: [Grizzly Bears] }
expect:
  players:
    bob: { life: 25, exile: [Grizzly Bears] }
