package words

import (
	"strconv"
	"strings"
)

// JoinList joins names as a sentence does: "a, b and c".
func JoinList(names []string, conjunction string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
}

// AndMore ends a list that leaves so many out.
func AndMore(count int) string { return "and " + strconv.Itoa(count) + " more" }
