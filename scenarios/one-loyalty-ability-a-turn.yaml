title: Two loyalty abilities in one turn
question: Alice has used Jace Beleren's +2. Can she use his -1 in the same turn?
answer: No. Each planeswalker allows one loyalty ability a turn, and not one of each.
rules: ["606.3"]
request:
  state:
    players:
      - id: alice
        battlefield: [Jace Beleren]
      - id: bob
  actions:
    - { type: activate, source: Jace Beleren, ability: "+2" }
    - { type: resolve }
    - { type: activate, source: Jace Beleren, ability: "-1", targets: [alice] }
expect:
  refused: { code: illegal_action, rule: "606.3" }
