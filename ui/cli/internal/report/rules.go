package report

import (
	"fmt"
	"strings"

	"altair/data"
)

// Exported is the line of `rules export`.
type Exported struct {
	Event string `json:"event"`
	Dir   string `json:"dir"`
	Files int    `json:"files"`
}

func NewExported(dir string, files int) Exported { return Exported{"exported", dir, files} }

func (e Exported) Text() string {
	return fmt.Sprintf("Wrote %d rule files to %s.\nEdit any and delete the rest. Then give the folder to `altair rules check`, and to --rules.", e.Files, e.Dir)
}

// rulePlace is data.Place with its JSON names.
type rulePlace struct {
	File string `json:"file"`
	Line int    `json:"line,omitempty"`
	Key  string `json:"key,omitempty"`
}

// Checked is the line of `rules check` for a folder that can be played.
type Checked struct {
	Event   string      `json:"event"`
	Edited  bool        `json:"edited"`
	Changed []rulePlace `json:"changed"`
	Added   []rulePlace `json:"added"`

	changes []data.Change
}

func NewChecked(changes []data.Change) Checked {
	line := Checked{Event: "rules", Edited: len(changes) > 0, Changed: []rulePlace{}, Added: []rulePlace{}, changes: changes}
	for _, change := range changes {
		if change.Added {
			line.Added = append(line.Added, rulePlace(change.Place))
		} else {
			line.Changed = append(line.Changed, rulePlace(change.Place))
		}
	}
	return line
}

func (c Checked) Text() string {
	if !c.Edited {
		return "No faults, and no changes: these are the built-in rules, and runs earn coins."
	}
	var text strings.Builder
	for _, change := range c.changes {
		switch {
		case change.Plain:
			fmt.Fprintf(&text, "added    %v (with no look to borrow art from)\n", change.Place)
		case change.Added:
			fmt.Fprintf(&text, "added    %v\n", change.Place)
		default:
			fmt.Fprintf(&text, "changed  %v\n", change.Place)
		}
	}
	fmt.Fprintf(&text, "No faults: %d changed, %d added. Runs with edited rules earn no coins.", len(c.Changed), len(c.Added))
	return text.String()
}

// Fault is a line of `rules check` for a folder that is refused.
type Fault struct {
	Event string `json:"event"`
	rulePlace
	Cause string `json:"cause"`
}

func NewFault(fault data.Fault) Fault { return Fault{"fault", rulePlace(fault.Place), fault.Cause} }

func (f Fault) Text() string {
	return data.Fault{Place: data.Place(f.rulePlace), Cause: f.Cause}.String()
}
