package probe

import "strings"

var checkNames = map[Check]string{LAN: "LAN", STUN: "STUN", TURN: "TURN"}

// Name is a check as a player reads it.
func (c Check) Name() string {
	if name, isAcronym := checkNames[c]; isAcronym {
		return name
	}
	return strings.ToUpper(string(c[:1])) + string(c[1:])
}

// Subject says what was tested, such as "STUN stun:example.net:3478".
func (f Finding) Subject() string { return strings.TrimSpace(f.Check.Name() + " " + f.Target) }

// Explanation is the meaning, and then the advice.
func (f Finding) Explanation() string { return strings.TrimSpace(f.Meaning + " " + f.Advice) }
