title: Doubling damage from a source that is gone
question: >-
  Alice has used Quest for Pure Flame and sacrifices Mogg Fanatic. Is its damage doubled, though she no longer
  controls it?
answer: Yes. The Fanatic is the source, and it is judged as it last was on the battlefield, under her control.
rules: ["608.2h", "113.7a"]
request:
  state:
    players:
      - id: alice
        battlefield: [{ card: Quest for Pure Flame, counters: { quest: 4 } }, Mogg Fanatic]
      - id: bob
  actions:
    - { type: activate, source: Quest for Pure Flame }
    - { type: resolve }
    - { type: activate, source: Mogg Fanatic, targets: [bob] }
expect:
  players:
    bob: { life: 18 }
