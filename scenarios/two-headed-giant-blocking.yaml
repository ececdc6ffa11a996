title: Blocking for a teammate
question: Hill Giant attacks Carol. Can her teammate Dave block it?
answer: Yes. The defending team blocks together, and any of its creatures may block an attacker of either player.
rules: ["805.10d"]
request:
  state:
    format: twoHeadedGiant
    players:
      - id: alice
        battlefield: [Hill Giant]
      - id: bob
      - id: carol
      - id: dave
        battlefield: [Serra Angel]
  actions:
    - { type: attack, attackers: [{ attacker: Hill Giant, defender: carol }] }
    - { type: block, blocks: [{ blocker: Serra Angel, attacker: Hill Giant }] }
    - { type: advance, step: main2 }
expect:
  players:
    carol: { life: 30 }
    alice: { graveyard: [Hill Giant] }
