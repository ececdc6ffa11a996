title: Pithing Needle on a mana rock
question: Bob's Pithing Needle names Sol Ring. Can Alice still tap hers for mana?
answer: Yes. The Needle leaves mana abilities alone.
rules: ["605.1a"]
request:
  state:
    players:
      - id: alice
        battlefield: [Sol Ring]
      - id: bob
        battlefield: [{ card: Pithing Needle, chosen: Sol Ring }]
  actions:
    - { type: activate, source: Sol Ring }
expect:
  players:
    alice: { mana: "{C}{C}" }
