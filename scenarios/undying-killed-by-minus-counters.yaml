title: Undying and lethal -1/-1 counters
question: >-
  Young Wolf has a +1/+1 counter, and infect damage puts enough -1/-1 counters on it to kill it. Do the counters
  cancel, so that it returns?
answer: No. It dies in the same check that would cancel them, so it last existed with its +1/+1 counter.
rules: ["704.8", "702.93a"]
request:
  state:
    players:
      - id: alice
        hand: [Giant Growth]
        battlefield: [Forest, Glistener Elf]
      - id: bob
        battlefield: [{ card: Young Wolf, counters: { +1/+1: 1 } }]
  actions:
    - { type: attack, attackers: [Glistener Elf] }
    - { type: block, blocks: [{ blocker: Young Wolf, attacker: Glistener Elf }] }
    - { type: cast, card: Giant Growth, targets: [Glistener Elf] }
    - { type: advance, step: main2 }
expect:
  players:
    bob: { graveyard: [Young Wolf] }
