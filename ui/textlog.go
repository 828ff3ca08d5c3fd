package ui

import (
	"log/slog"

	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// textLog logs, once each, the text that does not fit and the text that the pseudo-language missed.
type textLog struct{ logged map[string]bool }

func (l *textLog) write(audit *canvas.Audit) {
	if audit == nil {
		return
	}
	for _, problem := range audit.Problems {
		l.logOnce("text problem", problem)
	}
	for _, text := range audit.Texts {
		if i18n.HasPlainLetters(text) {
			l.logOnce("untranslated", text)
		}
	}
}

func (l *textLog) logOnce(kind, text string) {
	if l.logged == nil {
		l.logged = map[string]bool{}
	}
	if !l.logged[text] {
		l.logged[text] = true
		slog.Debug(kind, "text", text)
	}
}
