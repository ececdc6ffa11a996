title: Blood Artist in a board wipe
question: Wrath of God destroys Blood Artist and two other creatures. How many times does it trigger?
answer: >-
  Three times. Abilities that trigger on dying look at the game just before the event, when the Artist was there to
  see all three.
rules: ["603.10a"]
request:
  state:
    players:
      - id: alice
        hand: [Wrath of God]
        battlefield: [4 Plains, Blood Artist, Grizzly Bears]
      - id: bob
        battlefield: [Hill Giant]
  actions:
    - { type: cast, card: Wrath of God }
  choices: [bob, bob, bob]
expect:
  players:
    alice: { life: 23 }
    bob: { life: 17 }
