title: Platinum Angel in Two-Headed Giant
question: Dave has Platinum Angel, and damage to his teammate takes the team to 0 life. Do they lose?
answer: No. If one player can't lose the game, their team can't.
rules: ["810.8a"]
request:
  state:
    format: twoHeadedGiant
    players:
      - id: alice
        hand: [Shock]
        battlefield: [Mountain]
      - id: bob
      - id: carol
        life: 2
      - id: dave
        battlefield: [Platinum Angel]
  actions:
    - { type: cast, card: Shock, targets: [carol] }
expect:
  players:
    carol: { life: 0, lost: false }
