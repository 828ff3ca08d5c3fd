package report

import (
	"fmt"
	"time"

	"altair/net/probe"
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
	return Finding{"finding", f.Check, f.Target, f.Verdict, f.Cause, f.Meaning, f.Advice, inUnits(f.Took, time.Millisecond), f.Subject()}
}

func (f Finding) Text() string {
	text := fmt.Sprintf("%-8s %s\n%8s %s", f.Verdict, f.subject, "", f.Message)
	if f.Advice != "" {
		text += fmt.Sprintf("\n%8s %s", "->", f.Advice)
	}
	return text
}
