package menutest

import (
	"testing"

	"altair/ui/internal/canvas"
	"altair/ui/internal/i18n"
	"altair/ui/internal/menu"
)

type errorCounter struct {
	testing.TB
	count int
}

func (e *errorCounter) Error(...any)          { e.count++ }
func (e *errorCounter) Errorf(string, ...any) { e.count++ }

func TestCheckTextFailsOnClippedOrUntranslatedText(t *testing.T) {
	InEachLanguage(t, func(t *testing.T, ctx *menu.Context) {
		back := i18n.T("common.back")
		for text, fails := range map[string]bool{
			back: false, back + " Ann": false, "F1 12:30": false, "WASD": false,
			"Play": i18n.IsPseudo(), back + " on": i18n.IsPseudo(), "12345678901234567890": true,
		} {
			errors, c := &errorCounter{TB: t}, ctx.Canvas
			CheckText(errors, c, func() { c.DrawText(canvas.Box(0, 0, 60, 9), canvas.Body.WithColor(canvas.Plain), text) }, "Ann")
			if errors.count > 0 != fails {
				t.Errorf("%q gave %d errors", text, errors.count)
			}
		}
	})
}
