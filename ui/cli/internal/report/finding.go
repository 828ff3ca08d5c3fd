package report

import (
	"fmt"
	"strings"
	"time"

	"altair/net/probe"
	"altair/ui/internal/i18n"
)

// Finding is one of the doctor's tests.
type Finding struct {
	Event   string        `json:"event"`
	Check   probe.Check   `json:"check"`
	Target  string        `json:"target"`
	Verdict probe.Verdict `json:"verdict"`
	Cause   probe.Cause   `json:"cause"`
	Message string        `json:"message"`
	Advice  string        `json:"advice"`
	Took    float64       `json:"took_ms,omitempty"`

	subject string
}

func NewFinding(f probe.Finding) Finding {
	return Finding{
		Event: "finding", Check: f.Check, Target: f.Target, Verdict: f.Verdict, Cause: f.Cause,
		Message: i18n.EnglishError(f.Meaning), Advice: i18n.EnglishError(f.Advice), Took: inUnits(f.Took, time.Millisecond),
		subject: strings.TrimSpace(i18n.English(f.Check.Name()) + " " + f.Target),
	}
}

// Err is the finding on one line, for a command that fails because of it.
func (f Finding) Err() error { return fmt.Errorf("%s: %s %s", f.subject, f.Message, f.Advice) }

func (f Finding) Text() string {
	text := fmt.Sprintf("%-8s %s\n%8s %s", f.Verdict, f.subject, "", f.Message)
	if f.Advice != "" {
		text += fmt.Sprintf("\n%8s %s", "->", f.Advice)
	}
	return text
}
