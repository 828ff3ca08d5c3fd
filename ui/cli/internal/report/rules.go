package report

import (
	"fmt"
	"strings"

	"altair/data"
)

// RulesExported is the line of `rules export`.
type RulesExported struct {
	Event string `json:"event"`
	Dir   string `json:"dir"`
	Files int    `json:"files"`
}

func NewRulesExported(dir string, files int) RulesExported {
	return RulesExported{"exported", dir, files}
}

func (e RulesExported) Text() string {
	return fmt.Sprintf("Wrote %d rule files to %s.\nEdit any and delete the rest. Then give the folder to `altair rules check`, and to --rules.", e.Files, e.Dir)
}

// ruleLocation is data.Location with its JSON names.
type ruleLocation struct {
	File string `json:"file"`
	Line int    `json:"line,omitempty"`
	Key  string `json:"key,omitempty"`
}

// RulesChecked is the line of `rules check` for a folder that can be played.
type RulesChecked struct {
	Event   string         `json:"event"`
	Edited  bool           `json:"edited"`
	Changed []ruleLocation `json:"changed"`
	Added   []ruleLocation `json:"added"`

	changes []data.Change
}

func NewRulesChecked(changes []data.Change) RulesChecked {
	line := RulesChecked{Event: "rules", Edited: len(changes) > 0, Changed: []ruleLocation{}, Added: []ruleLocation{}, changes: changes}
	for _, change := range changes {
		if change.Added {
			line.Added = append(line.Added, ruleLocation(change.Location))
		} else {
			line.Changed = append(line.Changed, ruleLocation(change.Location))
		}
	}
	return line
}

func (c RulesChecked) Text() string {
	if !c.Edited {
		return "No faults, and no changes: these are the built-in rules, and runs earn coins."
	}
	var text strings.Builder
	for _, change := range c.changes {
		switch {
		case change.UsesDefaultLook:
			fmt.Fprintf(&text, "added    %v (with no look to borrow art from)\n", change.Location)
		case change.Added:
			fmt.Fprintf(&text, "added    %v\n", change.Location)
		default:
			fmt.Fprintf(&text, "changed  %v\n", change.Location)
		}
	}
	fmt.Fprintf(&text, "No faults: %d changed, %d added. Runs with edited rules earn no coins.", len(c.Changed), len(c.Added))
	return text.String()
}

// Fault is a line of `rules check` for a folder that is refused.
type Fault struct {
	Event string `json:"event"`
	ruleLocation
	Cause string `json:"cause"`
}

func NewFault(fault data.Fault) Fault {
	return Fault{"fault", ruleLocation(fault.Location), fault.Cause}
}

func (f Fault) Text() string {
	return data.Fault{Location: data.Location(f.ruleLocation), Cause: f.Cause}.String()
}
