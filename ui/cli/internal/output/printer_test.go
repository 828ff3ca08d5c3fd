package output

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"altair/data/msg"
	"altair/net/probe"
)

func TestControlCharactersArePrintedAsText(t *testing.T) {
	const message, want = "Zoë\x1b[2J\u009b\x7f\u202e", `Zoë\u001b[2J\u009b\u007f\u202e`
	for _, asJSON := range []bool{false, true} {
		var out strings.Builder
		finding := NewFinding(probe.Finding{Check: "saves", Meaning: msg.New("common.verbatim", message)})
		if err := NewPrinter(&out, asJSON).Print(finding); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("printed %q, %v", &out, err)
		}
		var back Finding
		if err := json.Unmarshal([]byte(out.String()), &back); asJSON && (err != nil || back.Message != message) {
			t.Errorf("a script reads %q, %v", back.Message, err)
		}
	}
}

func TestProgressPrintsAtIntervalsAndNotAtTheEnd(t *testing.T) {
	var text strings.Builder
	var began time.Time
	progress := NewProgress(&text, began)
	for done := 1; done <= 9; done++ {
		progress.Update(done, 9, began.Add(time.Duration(done)*2*time.Second))
	}
	if want := "3 of 9 runs, about 12s left\n6 of 9 runs, about 6s left\n"; text.String() != want {
		t.Errorf("got %q, want %q", text.String(), want)
	}
}
