package report

import (
	"encoding/json"
	"strings"
	"testing"

	"altair/data/msg"
	"altair/net/probe"
)

func TestControlCharactersArePrintedAsText(t *testing.T) {
	const message, want = "Zoë\x1b[2J\u009b\x7f\u202e", `Zoë\u001b[2J\u009b\u007f\u202e`
	for _, asJSON := range []bool{false, true} {
		var out strings.Builder
		if err := NewPrinter(&out, asJSON).Print(NewFinding(probe.Finding{Check: "saves", Meaning: msg.New("common.verbatim", message)})); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("printed %q, %v", &out, err)
		}
		var back Finding
		if err := json.Unmarshal([]byte(out.String()), &back); asJSON && (err != nil || back.Message != message) {
			t.Errorf("a script reads %q, %v", back.Message, err)
		}
	}
}
