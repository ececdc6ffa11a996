title: Serra Ascendant in Commander
question: Is Serra Ascendant really a 6/6 on the first turn of a Commander game?
answer: Yes. It asks for 30 life, and players start at 40.
rules: ["903.7"]
request:
  state:
    format: commander
    players:
      - id: alice
        hand: [Serra Ascendant]
        battlefield: [Plains]
      - id: bob
  actions:
    - { type: cast, card: Serra Ascendant }
expect:
  permanents:
    Serra Ascendant: { power: 6, toughness: 6, keywords: [flying, lifelink] }
