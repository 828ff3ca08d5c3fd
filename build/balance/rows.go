package main

import "fmt"

// rows lists the table's rows in order.
var rows = []struct {
	name    string
	measure func(*simulator) []finding
}{
	{"still", checkStandingStill},
	{"solo", checkNoUpgrades},
	{"upgraded", checkAllUpgrades},
	{"classes", checkClassBalance},
	{"parties", checkPartySizes},
	{"pace", checkPacing},
	{"bosses", checkBossFights},
	{"newcomer", checkNewcomer},
	{"fours", checkSingleClassParties},
	{"ascetic", checkPlayerWithoutGems},
	{"weapons", checkWeaponDamage},
	{"openings", checkFirstRuns},
	{"careers", checkFirstTierCareers},
	{"climbers", checkClimbingCareers},
	{"tiers", checkTiers},
	{"types", checkGameTypes},
	{"sides", checkTeamBalance},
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
	passed                    bool
}

func (f finding) String() string {
	verdict := "**no**"
	if f.passed {
		verdict = "yes"
	}
	return fmt.Sprintf("| %s | %s | %s | %s |", f.subject, f.target, f.measured, verdict)
}
