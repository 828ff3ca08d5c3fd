package main

import "fmt"

// rows are the table, in its order.
var rows = []struct {
	name    string
	measure func(*lab) []finding
}{
	{"still", standingStill},
	{"solo", withNoUpgrades},
	{"upgraded", withEveryUpgrade},
	{"classes", eachClass},
	{"parties", parties},
	{"pace", pace},
	{"bosses", bossFights},
	{"newcomer", newcomer},
	{"fours", fourOfAClass},
	{"ascetic", gathersNothing},
	{"weapons", weapons},
	{"openings", openings},
	{"careers", onTheFirstTier},
	{"climbers", climbingTheTiers},
	{"tiers", tiers},
	{"types", gameTypes},
	{"sides", sides},
}

func rowNames() (names []string) {
	for _, row := range rows {
		names = append(names, row.name)
	}
	return names
}

// finding is one line of the table.
type finding struct {
	subject, target, measured string
	holds                     bool
}

func (f finding) String() string {
	verdict := "**no**"
	if f.holds {
		verdict = "yes"
	}
	return fmt.Sprintf("| %s | %s | %s | %s |", f.subject, f.target, f.measured, verdict)
}
