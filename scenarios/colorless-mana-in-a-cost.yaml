title: Paying {C} with colored mana
question: Can three Forests pay for Matter Reshaper, which costs {2}{C}?
answer: No. {C} is not generic mana. Only colorless mana pays for it.
rules: ["107.4c"]
request:
  state:
    players:
      - id: alice
        hand: [Matter Reshaper]
        battlefield: [3 Forest]
      - id: bob
  actions:
    - { type: cast, card: Matter Reshaper }
expect:
  refused: { code: illegal_action }
