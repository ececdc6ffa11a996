title: Poison in Two-Headed Giant
question: A team has nine poison counters and gets a tenth. Does it lose?
answer: No. A team shares its poison counters, and loses at fifteen.
rules: ["810.8d", "810.10"]
request:
  state:
    format: twoHeadedGiant
    players:
      - id: alice
        battlefield: [Glistener Elf]
      - id: bob
      - id: carol
        counters: { poison: 9 }
      - id: dave
  actions:
    - { type: attack, attackers: [{ attacker: Glistener Elf, defender: carol }] }
    - { type: advance, step: main2 }
expect:
  players:
    carol: { lost: false, counters: { poison: 10 } }
