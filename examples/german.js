// Model-translated, with model-chosen words that have not been normed. Have a native speaker check
// both before you collect data.
{
  const common = {
    previous: "Zurück",
    next: "Weiter",
    start: "Starten",
    continue: "Weiter",
    key_space: "Leertaste",
    key_enter: "Eingabetaste",
    hint_instructions: "Nutzen Sie die Schaltflächen oder die Pfeiltasten.",
    hint_continue: "Drücken Sie die Leertaste oder die Schaltfläche.",
    answer_title: "So antworten Sie",
    answer_intro: "Drücken Sie die Taste oder die Schaltfläche. Ihre erste Antwort zählt.",
    practice_title: "Übung",
    practice_intro:
      "Die Übung wird nicht gewertet. Bei einem Fehler halten wir an und erklären ihn.",
    practice_retry: "Das hat noch nicht ganz gereicht. Bitte üben Sie noch einmal.",
    practice_over: "Die Übung ist beendet. Ab jetzt werden Fehler nicht mehr erklärt.",
    block_title: "Block {block} von {blocks}",
    restart_notice: "Die Seite wurde während des Blocks verlassen. Er beginnt deshalb neu.",
    trigger_wait: "Bitte warten Sie. Die Aufgabe beginnt gleich.",
    rest: "Kurze Pause. In {seconds} Sekunden geht es weiter.",
    feedback_correct: "Richtig",
    feedback_wrong: "Leider falsch",
    feedback_unanswered: "Es kam keine rechtzeitige Antwort.",
    now: "jetzt",
    answer_intro_touch: "Tippen Sie auf eine Schaltfläche. Ihre erste Antwort zählt.",
    practice_score: "Sie haben {score} erreicht, nötig sind {pass}.",
    reread: "Anleitung",
    practice_passed: "Gut gemacht: Sie haben bestanden.",
    practice_failed:
      "Es hat nicht ganz gereicht, aber die Aufgabe beginnt trotzdem. Geben Sie einfach Ihr Bestes.",
    "rest.one": "Kurze Pause. In {seconds} Sekunde geht es weiter.",
    feedback_pressed: "Sie haben „{answer}“ geantwortet.",
    feedback_pressed_key: "Sie haben {key} gedrückt, das heißt „{answer}“.",
    details_title: "Im Einzelnen",
    old_browser:
      "Dieser Browser ist für die Aufgabe zu alt. Bitte öffnen Sie den Link in einem aktuellen Chrome, Edge, Firefox oder Safari. Falls das nicht geht, fragen Sie die Studienleitung nach der Bezahlung, bevor Sie die Studie verlassen.",
    results_title: "Ihr Ergebnis",
    no_score: "Für einen Wert gab es zu wenige Durchgänge.",
    interval: "Ein kurzer Test ist ungenau. Der Balken zeigt den 95-%-Bereich: {low} bis {high}.",
    scale_chance: "Raten",
    unanswered: "Ohne Antwort",
  };

  const nback = {
    ...common,
    yes_label: "Gleich",
    no_label: "Anders",
    warmup: "Bitte nur merken.",
    back: "{n} zurück",
    lure_title: "Achten Sie auf den Abstand",
    lure_intro: "Manchmal kehrt etwas im falschen Abstand wieder. Das zählt als „anders“.",
    lure_example: "Das war {lag} zurück zu sehen, nicht {n} zurück: anders.",
    match_example: "Das war auch {n} zurück zu sehen: gleich.",
    filler_example: "{n} zurück war etwas anderes zu sehen: anders.",
    load_varies: "Der Abstand kann sich von Block zu Block ändern. Er steht immer oben.",
    warmup_rule: "Zu Beginn eines Blocks gibt es nichts zu vergleichen. Bitte nur merken.",
    overview:
      "Sie haben {hits} von {targets} gleichen erkannt und {rejections} von {others} anderen zu Recht übergangen.",
    hits: "Gleiche erkannt",
    misses: "Gleiche verpasst",
    false_alarms: "Fälschlich „gleich“",
    correct_rejections: "Zu Recht „anders“",
  };

  window.german = {
    end: { title: "Fertig", link: "Alle Beispiele" },

    spatial: {
      ...nback,
      title: "Räumliches Gedächtnis",
      intro:
        "Felder leuchten nacheinander auf. Entscheiden Sie jedes Mal, ob es dasselbe Feld ist wie {n} zurück.",
      question_one: "Dasselbe Feld wie zuvor?",
      question_many: "Dasselbe Feld wie {n} zurück?",
      cell: "Zeile {row}, Spalte {column}",
      pace_rule:
        "Das Tempo ist fest. Sie können antworten, bis das nächste Feld aufleuchtet. Keine Antwort zählt als „anders“.",
      match_only_rule:
        "Das Tempo ist fest. Antworten Sie nur bei „gleich“, bevor das nächste Feld aufleuchtet.",
      score_meaning:
        "Das ist Ihre balancierte Genauigkeit: das Mittel aus Ihren Trefferquoten bei gleichen und bei anderen Feldern. Der Standardfehler beträgt {error}.",
      percentile: "Grob geschätzt ist das besser als bei etwa {percent} der ungeübten Erwachsenen.",
      load_score: "Wert bei {n} zurück",
      new_load_title: "Die Regel ändert sich",
      intro_zero:
        "Felder leuchten nacheinander auf. Entscheiden Sie jedes Mal, ob es ein bestimmtes Feld ist.",
      question_zero: "Ist es dieses Feld? {target}",
      zero_rule: "Achten Sie auf dieses:",
      zero_match: "Das ist das gesuchte: gleich.",
      zero_filler: "Das ist nicht das gesuchte: anders.",
      zero_target: "gesucht",
      mean_load: "Mittlerer Abstand",
      max_load: "Größter Abstand",
    },

    flashback: {
      ...nback,
      title: "Rückblende",
      intro:
        "Formen erscheinen nacheinander. Entscheiden Sie jedes Mal, ob es dieselbe Form ist wie {n} zurück.",
      question_one: "Dieselbe Form wie zuvor?",
      question_many: "Dieselbe Form wie {n} zurück?",
      pace_rule:
        "Antworten Sie, bevor die nächste Form erscheint. Ohne Antwort gibt es keine Punkte. Schnelligkeit wird nicht gewertet.",
      fill_rule:
        "In diesem Block wechselt die Füllung. „Gleich“ heißt: dieselbe Form und dieselbe Füllung.",
      level: "Stufe {level}",
      symbol: "{shape}, {fill}",
      circle: "Kreis",
      square: "Quadrat",
      triangle: "Dreieck",
      diamond: "Raute",
      star: "Stern",
      hexagon: "Sechseck",
      outline: "leer",
      striped: "gestreift",
      solid: "ausgefüllt",
      strip: "Form {item} von {items}",
      points: "Punkte: {points} von 10000",
      mark_right: "richtig",
      mark_wrong: "falsch",
      mark_unanswered: "ohne Antwort",
      mark_unscored: "nicht gewertet",
      lures_taken: "„Gleich“ bei falschem Abstand",
      next_level: "Nächste Stufe",
      score_meaning:
        "Ihr Wert von 0 bis 100 gewichtet schwere Blöcke stärker. 50 entspricht der Erwartung. Er ist ein grober Anhalt, seine Ungenauigkeit ist unbekannt.",
      scale_predicted: "erwartet",
      pooled_meaning:
        "Über alle Blöcke lagen Sie bei {share} des Wegs vom Raten bis zur Fehlerfreiheit.",
      pooled_chance: "Über alle Blöcke lagen Sie nicht besser als beim Raten.",
      levels_played: "Gespielte Stufen",
      hit_rate: "Anteil erkannter gleicher Formen",
      correct_rejection_rate: "Anteil erkannter anderer Formen",
      others_taken: "„Gleich“ bei übrigen Formen",
      d_prime: "Sensitivität (d′)",
      criterion: "Vorsicht (c)",
      no_d_prime:
        "Für Sensitivität und Vorsicht sind mindestens 5 gleiche und 5 andere Formen nötig.",
    },

    recognition: {
      ...common,
      title: "Gesehen oder neu?",
      yes_label: "Gesehen",
      no_label: "Neu",
      intro_words:
        "Wörter erscheinen nacheinander. Entscheiden Sie jedes Mal, ob Sie das Wort in dieser Aufgabe schon gesehen haben.",
      intro_images:
        "Bilder erscheinen nacheinander. Entscheiden Sie jedes Mal, ob Sie das Bild in dieser Aufgabe schon gesehen haben.",
      example_a: "Mai",
      example_b: "Juli",
      example_c: "März",
      example:
        "Die ersten drei sind neu. Das vierte haben Sie schon gesehen, egal vor wie langer Zeit.",
      similar_label: "Ähnlich",
      similar_title: "Ähnlich ist nicht gleich",
      similar_intro:
        "Manches gleicht etwas Früherem, ist aber nicht dasselbe. Antworten Sie dann „Ähnlich“.",
      example_similar: "Juni",
      similar_example: "Das vierte gleicht dem zweiten, ist aber verändert. Es ist also ähnlich.",
      rating_rule:
        "Wählen Sie ein Ende der Skala, wenn Sie sicher sind, und die Mitte, wenn Sie raten.",
      sure_new: "Sicher neu",
      sure_seen: "Sicher gesehen",
      confidence_rule: "Geben Sie nach jeder Antwort mit einer Zahl an, wie sicher Sie sind.",
      confidence_question: "Wie sicher sind Sie?",
      guessing: "Geraten",
      sure: "Sicher",
      seen_only_rule: "Das Tempo ist fest. Antworten Sie nur bei Gesehenem, bevor es weitergeht.",
      earlier: "zuvor",
      feedback_similar: "Das gleicht dem {lag} zurück, ist aber nicht dasselbe.",
      overview_similar: "Das sind Ihre richtigen Antworten je Art.",
      lures_spotted: "Ähnlich und so erkannt",
      auc: "Chance, dass Sie eine Wiederholung höher einstuften als Neues",
      vigilance_hit_rate: "Schnelle Wiederholungen erkannt",
      question: "Haben Sie das schon gesehen?",
      image: "Bild",
      self_paced_rule: "Nehmen Sie sich die Zeit, die Sie brauchen.",
      pace_rule: "Antworten Sie, bevor es weitergeht. Keine Antwort zählt als Fehler.",
      lives_rule:
        "Jeder Fehler kostet ein Leben. Sie beginnen mit {lives}; ohne Leben endet die Aufgabe.",
      "lives_rule.one": "Sie haben ein Leben; mit dem ersten Fehler endet die Aufgabe.",
      out_of_lives: "Ihre Leben waren aufgebraucht, deshalb endete die Aufgabe hier.",
      overview:
        "Sie haben {hits} von {targets} Wiederholungen erkannt und {rejections} von {others} übrigen zu Recht als neu eingestuft.",
      lives: "Übrige Leben: {left} von {lives}",
      counter: "{item} von {items}",
      feedback_seen: "Das hatten Sie schon gesehen, {lag} zurück.",
      feedback_new: "Das erschien zum ersten Mal, war also neu.",
      loading: "Die Bilder werden geladen …",
      load_failed: "Einige Bilder konnten nicht geladen werden",
      load_failed_advice:
        "Prüfen Sie Ihre Verbindung und versuchen Sie es erneut. Hilft das nicht, informieren Sie die Studienleitung. Fehlgeschlagen: {count}.",
      retry: "Erneut versuchen",
      skip: "Aufgabe überspringen",
      score_meaning:
        "Das ist Ihre Sensitivität (d′) mit Standardfehler: wie gut Sie Gesehenes von Neuem unterschieden haben.",
      no_d_prime:
        "Für einen Wert sind mindestens 5 Wiederholungen und 5 neue Einträge nötig. Es gab {targets} Wiederholungen und {nontargets} neue.",
      lean_seen: "Im Zweifel neigten Sie zu „gesehen“ (c = {c}).",
      lean_new: "Im Zweifel neigten Sie zu „neu“ (c = {c}).",
      lean_neither: "Sie neigten zu keiner der beiden Antworten (c = {c}).",
      bearing:
        "Nur zur Orientierung: In anderen Worttests erreichen jüngere Erwachsene etwa 1,85 und ältere etwa 1,39.",
      hits: "Wiederholungen erkannt",
      misses: "Wiederholungen verpasst",
      false_alarms: "Neu, aber „gesehen“",
      correct_rejections: "Neu und so erkannt",
    },

    words: `Apfel Besen Brücke Dach Eimer Fenster Gabel Garten Hafen Insel Jacke Kerze Kissen Koffer
      Leiter Löwe Mantel Mühle Nadel Ofen Pinsel Regal Schlüssel Seife Spiegel Stiefel Teller Teppich
      Turm Uhr Vogel Wolke Zaun Zelt Zitrone Zwiebel Brot Feder Glocke Honig Käse Lampe Messer Pferd
      Rucksack Schaukel Trommel Wiese`.split(/\s+/),
  };
}
