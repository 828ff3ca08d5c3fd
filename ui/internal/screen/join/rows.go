package join

import (
	"bytes"
	"cmp"
	"slices"

	"altair/net/directory"
)

// gameRow is a line of the list.
type gameRow struct {
	directory.Listing
	gone bool // it has left the directory, and only keeps its place
}

// refreshRows brings the rows up to date. The first held ones stay where they are, even if their games
// have gone, so that the selection neither moves nor turns into another game.
func refreshRows(rows []gameRow, pinned int, games []directory.Listing) []gameRow {
	rows = rows[:min(pinned, len(rows))]
	kept := len(rows)
	indexByID := make(map[directory.ID]int, kept)
	for i := range rows {
		indexByID[rows[i].ID], rows[i].gone = i, true
	}
	for _, game := range games {
		if i, listed := indexByID[game.ID]; listed {
			rows[i] = gameRow{Listing: game}
		} else {
			rows = append(rows, gameRow{Listing: game})
		}
	}
	slices.SortFunc(rows[kept:], func(a, b gameRow) int {
		return cmp.Or(cmp.Compare(a.sortRank(), b.sortRank()), cmp.Compare(a.Host, b.Host), bytes.Compare(a.ID[:], b.ID[:]))
	})
	return rows
}

// sortRank puts friends first, then neighbours, then strangers who have room.
func (r *gameRow) sortRank() int {
	switch {
	case r.Found.Has(directory.Friend):
		return 0
	case r.Found.Has(directory.LAN):
		return 1
	case r.IsJoinable():
		return 2
	}
	return 3
}

// blockedReason says in a word and in a sentence why a game cannot be joined. Both are empty if it can.
func (r *gameRow) blockedReason() (word, why string) {
	switch {
	case r.gone:
		return "Closed", "This game has closed."
	case r.IsOtherVersion():
		return "Other version", "Its host runs another version of the game. One of you must update."
	case r.Locked:
		return "Locked", "Its host has locked it. Only those with a kept seat get in."
	case r.IsFull():
		return "Full", "Every seat is taken. Only those with a kept seat get in."
	case r.Unattended:
		return "By code", "Its host has no window in which to let you in. Type its invite code instead."
	}
	return "", ""
}

// joinNotice is what a player should know before joining.
func (r *gameRow) joinNotice() string {
	_, why := r.blockedReason()
	switch {
	case why != "":
		return why
	case !r.TakesNewcomers:
		return "It is too late to drop in. You would watch, and play the next run."
	case r.Edited:
		return "Its rules are edited, so no coins are earned."
	case r.Practice:
		return "This is practice, so no coins are earned."
	case r.ByRequest:
		return "You have no code, so you would ask its leader to let you in."
	case r.InRun:
		return "You would drop into the fight, with a build to match."
	}
	return "Its players are in the lobby."
}
