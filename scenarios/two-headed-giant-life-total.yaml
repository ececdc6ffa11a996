title: '"Your life total" in Two-Headed Giant'
question: A team is at 30 life. Does Serra Ascendant see 30, or half of it?
answer: 30, so it is a 6/6. A player's life total is the team's.
rules: ["810.9a"]
request:
  state:
    format: twoHeadedGiant
    players:
      - id: alice
        battlefield: [Serra Ascendant]
      - id: bob
      - id: carol
      - id: dave
  options: { explain: true }
expect:
  permanents:
    Serra Ascendant: { power: 6 }
