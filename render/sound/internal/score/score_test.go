package score

import (
	"fmt"
	"strings"
	"testing"

	"altair/render/sound/internal/synth"
)

const header = "tempo 120\nbeats 2\nform a\n"

// The harp's lowest note is A4, so a pitch of 0 is A4 and 5 is D5.
var harp = map[string]*Instrument{"harp": {Lowest: synth.Note{Pitch: 0}}}

func TestScoreLaysOutItsNotes(t *testing.T) {
	for _, c := range []struct{ rule, text, want string }{
		{"a length lasts until the next", "@ a\nchords Dm\nharp 0 A4:2 Bb4 - C#5", "0:0 2:1 6:4"},
		{"a short part repeats", "@ a\nchords Dm Dm\nharp 0 x:8", "0:0 8:0"},
		{"degrees follow the chords", "@ a\nchords Dm A\nharp 0 3 8", "0:8 4:17 8:4 12:12"},
		{"a chord stays in one octave", "@ a\nchords Dm\nharp 0 *:8", "0:5 0:8 0:0"},
		{"a bar line continues a part", "@ a\nchords A A\nharp 0 A4:8\n  | A5", "0:0 8:12"},
		{"with borrows chords and parts", "@ b\nchords C\nharp 0 1:8\n@ a\nwith b\nharp 0 - 5", "0:3 4:10"},
		{"the form is played in order", "form b a\n@ a\nchords A\nharp 0 1:8\n@ b\nchords B\nharp 0 1:8", "0:0 8:2 16:0"},
	} {
		score, err := Parse(header+c.text, harp)
		if err != nil {
			t.Fatalf("%s: %v", c.rule, err)
		}
		var notes []string
		for step, chord := range score.Steps {
			for _, note := range chord {
				notes = append(notes, fmt.Sprintf("%d:%v", step, note.Params.Transpose))
			}
		}
		if got := strings.Join(notes, " "); got != c.want {
			t.Errorf("%s: step:pitch is %q, want %q", c.rule, got, c.want)
		}
	}
}

func TestLevelScalesEveryNote(t *testing.T) {
	score, err := Parse(header+"level -6\n@ a\nchords A\nharp 0 x:8", harp)
	if err != nil {
		t.Fatal(err)
	}
	if gain := score.Steps[0][0].Params.Gain; gain < 0.49 || gain > 0.51 {
		t.Errorf("the gain is %v, want a half", gain)
	}
}

func TestBadScoreIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "needs a tempo and a form",
		"tempo 0":                              "line 1: tempo is 0",
		"tempo fast":                           "not a whole number",
		"key H minor":                          `"H minor" is not a key`,
		"key D bebop":                          `"D bebop" is not a key`,
		"level 40":                             "level is 40",
		"swing 3":                              "unknown heading",
		header:                                 "section a: it is in the form, but has no chords",
		header + "@ a\n@ a":                    "written twice",
		header + "@ a\nwith a":                 "no earlier section",
		header + "@ a\nchords Dx":              `"Dx" is not a chord`,
		header + "@ a\nharp":                   "nothing follows",
		header + "@ a\nharp x:8":               "not a number",
		header + "@ a\nharp 2 x:8":             "intensity is 2",
		header + "@ a\nharp 0 D:8":             `"D" is not a note`,
		header + "@ a\nharp 0 x:0":             "length is 0",
		header + "@ a\nharp 0 x:8 | x:7":       "line 5: bar 2: 7 sixteenths, not 8",
		header + "@ a\nchords A\nharp 0 x:8|x": "2 bars of harp do not fit 1 chords",
	} {
		if _, err := Parse(text, harp); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
