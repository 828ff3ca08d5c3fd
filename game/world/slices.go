package world

// These are like the functions of package slices, but pass pointers. Copying each entity would double the cost of a search.

// Find returns the first item that matches, or nil.
func Find[T any](items []T, matches func(*T) bool) *T {
	for i := range items {
		if matches(&items[i]) {
			return &items[i]
		}
	}
	return nil
}

func Count[T any](items []T, matches func(*T) bool) (count int32) {
	for i := range items {
		if matches(&items[i]) {
			count++
		}
	}
	return count
}

func removeEnded[T any](items []T, ended func(*T) bool) []T {
	kept := 0
	for i := range items {
		if ended(&items[i]) {
			continue
		}
		if kept != i {
			items[kept] = items[i]
		}
		kept++
	}
	return items[:kept]
}
