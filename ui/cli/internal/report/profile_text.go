package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"altair/game/history"
)

// mostListed is of nights and of friends. The window's history has them all.
const mostListed = 8

func (p Profile) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s, after %s. Hardest tier open: %s.",
		cmp.Or(p.Name, "A new player"), counted(p.Coins, "coin"), counted(int64(p.Runs), "paid run"), p.hardestTier().Name)
	section(&text, "Upgrades\tLevel\tNext", p.upgrades())
	section(&text, "Classes\t", p.classes())
	heading := []string{"Bests"}
	for _, feat := range history.Feats {
		heading = append(heading, feat.Title)
	}
	section(&text, strings.Join(heading, "\t"), p.bests())
	section(&text, "Recent nights\tRuns\tLongest\tWith", p.nights())
	section(&text, "Friends\tNights\tRuns\tWins\tLongest", p.friends())
	return text.String()
}

// section is left out if it has no rows.
func section(text *strings.Builder, heading string, rows []string) {
	if len(rows) == 0 {
		return
	}
	var laidOut strings.Builder
	table := tabwriter.NewWriter(&laidOut, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, heading, "\n  ", strings.Join(rows, "\n  "))
	table.Flush()
	text.WriteString("\n")
	for line := range strings.Lines(laidOut.String()) {
		text.WriteString("\n" + strings.TrimRight(line, " \n"))
	}
}

func (p Profile) upgrades() (rows []string) {
	for i := range p.rules.Upgrades {
		upgrade, next := &p.rules.Upgrades[i], "-"
		if cost, sold := p.progress.Cost(upgrade); sold {
			next = counted(cost, "coin")
		}
		rows = append(rows, fmt.Sprintf("%s\t%d of %d\t%s", upgrade.Name, p.Upgrades[upgrade.Key], len(upgrade.Costs), next))
	}
	return rows
}

func (p Profile) classes() (rows []string) {
	for i := range p.rules.Classes {
		class, standing := &p.rules.Classes[i], "open"
		if !p.progress.Owns(class) {
			goal := p.progress.Goal(p.rules, class)
			standing = fmt.Sprintf("locked: %s. %s.", goal.Task, goal.Standing)
		} else if slices.Contains(p.progress.Cleared, class.Key) {
			standing = "open, and cleared"
		}
		rows = append(rows, class.Name+"\t"+standing)
	}
	return rows
}

func (p Profile) bests() (rows []string) {
	for i := range p.rules.Classes {
		row, played := p.rules.Classes[i].Name, false
		for _, feat := range history.Feats {
			best := p.past.Bests.Of(p.rules.Classes[i].Key, feat.Key)
			row, played = row+"\t"+feat.Figure(best.Value), played || best.Run != ""
		}
		if played {
			rows = append(rows, row)
		}
	}
	return rows
}

func (p Profile) nights() (rows []string) {
	for _, n := range slices.Backward(p.past.Nights[max(len(p.past.Nights)-mostListed, 0):]) {
		var names []string
		for _, friend := range history.Friends([]history.Night{n}) {
			names = append(names, friend.Latest.Name)
		}
		longest := "-" // a night of contests has no run of Survival
		if best := n.Best(); best != nil {
			longest = history.Clock(best.Seconds) + ", " + plain(string(best.Outcome))
		}
		rows = append(rows, fmt.Sprintf("%s\t%d\t%s\t%s", time.Unix(n.Began(), 0).Format("Mon 2 Jan 2006"),
			len(n.Runs), longest, cmp.Or(plain(strings.Join(names, ", ")), "-")))
	}
	return rows
}

func (p Profile) friends() (rows []string) {
	for _, f := range p.past.Friends[:min(len(p.past.Friends), mostListed)] {
		rows = append(rows, fmt.Sprintf("%s\t%d\t%d\t%d\t%s", plain(f.Latest.Name), f.Nights, f.Runs, f.Wins, history.Clock(f.Longest)))
	}
	return rows
}

// plain keeps an imported file's text from steering the terminal.
func plain(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}

func counted(count int64, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
