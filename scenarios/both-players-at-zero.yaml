title: Both players reach 0 life
question: Alice is at 4 life and Bob at 1 when Flame Rift resolves. Does Bob lose, being further below zero?
answer: They both lose at once, and the game is a draw.
rules: ["104.4a", "704.5a"]
request:
  state:
    players:
      - id: alice
        life: 4
        hand: [Flame Rift]
        battlefield: [2 Mountain]
      - id: bob
        life: 1
  actions:
    - { type: cast, card: Flame Rift }
expect:
  status: gameOver
  winners: []
