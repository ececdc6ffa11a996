title: Pithing Needle on a planeswalker
question: Does Pithing Needle stop a planeswalker's loyalty abilities?
answer: Yes. Loyalty abilities are activated abilities.
rules: ["602.5", "606.2"]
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
