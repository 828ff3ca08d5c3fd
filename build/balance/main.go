// Command balance measures the game's balance with bots, and prints the results as a Markdown table.
//
//	go run ./build/balance --map fen --rows solo,classes --seeds 4 --rules my-rules
//
// Each entry of rows asks the simulator for batches of runs, and checks them against its target.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"

	"altair/data"
)

func main() {
	log.SetFlags(0)
	chosen := flag.String("rows", strings.Join(rowNames(), ","), "the rows to play")
	seeds := flag.Int("seeds", 10, "runs for each party that a row plays")
	first := flag.Int("seed", 1, "the first seed")
	careers := flag.Int("careers", 3, "whole careers for the careers and climbers rows")
	sizes := flag.String("parties", "", "the party sizes of the parties, bosses and types rows, such as 5,8 (default: 2 to 8)")
	stage := flag.String("map", "moor", "the stage of the Survival and Horde rows")
	folder := flag.String("rules", "", "a folder of rule files to lay over the built-in ones")
	flag.Parse()

	rules := data.BuiltIn()
	if *folder != "" {
		var err error
		if rules, err = data.LoadDir(*folder); err != nil { // a syntax error prints as a message ID, since there is no catalogue here
			log.Fatalf("%v\nFor details, run: altair rules check %s", err, *folder)
		}
	}
	sim := newSimulator(rules, *seeds, *careers, os.Stderr)
	sim.skippedSeeds, sim.stage = *first-1, must(rules.FindMap(*stage))
	if err := sim.choosePartySizes(*sizes); err != nil {
		log.Fatal(err)
	}
	if err := printTable(os.Stdout, sim, strings.Split(*chosen, ",")); err != nil {
		log.Fatal(err)
	}
}

// must exits on an error.
func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// printTable writes each row as soon as it has been played.
func printTable(out io.Writer, sim *simulator, names []string) error {
	if sim.seeds < 1 || sim.careerCount < 1 {
		return errors.New("--seeds and --careers must be at least 1")
	}
	known := rowNames()
	for _, name := range names {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no row %q: choose from %s", name, strings.Join(known, ", "))
		}
	}
	if _, err := fmt.Fprint(out, "| Case | Target | Measured | Holds |\n|---|---|---|---|\n"); err != nil {
		return err
	}
	for _, name := range names {
		for _, f := range rows[slices.Index(known, name)].measure(sim) {
			if _, err := fmt.Fprintln(out, f); err != nil {
				return err
			}
		}
	}
	return nil
}

// rows lists the table's rows in order.
var rows = []struct {
	name    string
	measure func(*simulator) []finding
}{
	{"still", checkStandingStill},
	{"circle", checkBlindCircle},
	{"novice", checkNovice},
	{"solo", checkNoUpgrades},
	{"upgraded", checkAllUpgrades},
	{"classes", checkClassBalance},
	{"own", checkClassWeapons},
	{"parties", checkPartySizes},
	{"pace", checkPacing},
	{"evolution", checkFirstEvolution},
	{"clears", checkClears},
	{"events", checkThingsToDo},
	{"bosses", checkBossFights},
	{"newcomer", checkNewPlayerWithVeterans},
	{"fours", checkSingleClassParties},
	{"ascetic", checkPlayerWithoutGems},
	{"returns", checkReturningPlayers},
	{"weapons", checkWeaponDamage},
	{"relics", checkRelics},
	{"together", checkStayingTogether},
	{"openings", checkFirstRuns},
	{"careers", func(sim *simulator) []finding { return sim.checkShopCompletion("on the first tier", false) }},
	{"climbers", func(sim *simulator) []finding { return sim.checkShopCompletion("climbing the tiers", true) }},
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
