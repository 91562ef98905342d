package tree

import "sync"

// Memoize returns a function that calls compute once for each document, however
// many specs and goroutines share it. Callers must not change the result.
func Memoize[T any](compute func(*Document) T) func(*Document) T {
	return func(d *Document) T { return memoized(d, &compute, compute) }
}

func memoized[Key comparable, T any](d *Document, key Key, compute func(*Document) T) T {
	once, ok := d.memos.Load(key)
	if !ok {
		once, _ = d.memos.LoadOrStore(key, sync.OnceValue(func() T { return compute(d) }))
	}
	return once.(func() T)()
}
