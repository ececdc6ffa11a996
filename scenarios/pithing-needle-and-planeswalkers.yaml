title: Pithing Needle on a planeswalker
question: Does Pithing Needle stop a planeswalker's loyalty abilities?
answer: Yes. Loyalty abilities are activated abilities.
rules: ["606.2", "602.5"]
request:
  state:
    players:
      - id: alice
        battlefield: [Jace Beleren]
      - id: bob
        battlefield: [{ card: Pithing Needle, chosen: Jace Beleren }]
  actions:
    - { type: activate, source: Jace Beleren, ability: "+2" }
expect:
  refused: { code: illegal_action }
