trick:
  - id: dutch_courage
    label: {en: Dutch Courage, fr: Le Courage de la bouteille}
    coverage: full
    modifiers:
      - {on: punch, flat: 2, when: [condition.drunk]}
    activate:
      action: action
      uses: {per: combat}
      does:
        - {heal: {rolled: 1}, condition: drunk}
