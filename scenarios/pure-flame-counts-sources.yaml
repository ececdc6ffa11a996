title: Quest for Pure Flame and several attackers
question: >-
  Two of Alice's creatures deal 5 combat damage to Bob at once. How many counters can Quest for Pure Flame get?
answer: Two. It triggers once for each source, and each trigger gives one counter however much damage was dealt.
rules: ["603.2c"]
request:
  state:
    players:
      - id: alice
        battlefield: [Quest for Pure Flame, Grizzly Bears, Hill Giant]
      - id: bob
  actions:
    - { type: attack, attackers: [Grizzly Bears, Hill Giant] }
    - { type: advance, step: main2 }
  choices: [true, true]
expect:
  permanents:
    Quest for Pure Flame: { counters: { quest: 2 } }
