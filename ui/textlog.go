package ui

import (
	"log/slog"

	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
)

// textLog logs, once each, the text that does not fit and the text that the pseudo-language missed.
type textLog map[string]bool

func (l textLog) logProblems(audit *canvas.Audit) {
	if audit == nil {
		return
	}
	for _, problem := range audit.Problems {
		if l.isNew(problem) {
			slog.Debug("text problem", "text", problem)
		}
	}
	for _, text := range audit.Texts {
		if i18n.HasPlainLetters(text) && l.isNew(text) {
			slog.Debug("untranslated", "text", text)
		}
	}
}

func (l textLog) isNew(text string) bool {
	logged := l[text]
	l[text] = true
	return !logged
}
