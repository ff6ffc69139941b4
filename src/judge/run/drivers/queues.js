// The queues that LeetCode supplies, with the methods that datastructures-js documents.

/** What the three plain ones share. The items lie in a ring, whose size is a power of two. */
class Ring {
  #items = new Array(16);
  #first = 0;
  #size = 0;

  constructor(items) {
    for (const item of items ?? []) this.addLast(item);
  }

  static fromArray(items) {
    return new this(items);
  }

  #place(at) {
    return (this.#first + at) & (this.#items.length - 1);
  }

  #makeRoom() {
    if (this.#size < this.#items.length) return;
    this.#items = this.toArray().concat(new Array(this.#size));
    this.#first = 0;
  }

  addLast(item) {
    this.#makeRoom();
    this.#items[this.#place(this.#size++)] = item;
    return this;
  }

  addFirst(item) {
    this.#makeRoom();
    this.#first = this.#place(-1);
    this.#items[this.#first] = item;
    this.#size++;
    return this;
  }

  takeFirst() {
    if (this.isEmpty()) return null;
    const item = this.front();
    this.#items[this.#first] = undefined;
    this.#first = this.#place(1);
    this.#size--;
    return item;
  }

  takeLast() {
    return this.isEmpty() ? null : this.#items[this.#place(--this.#size)];
  }

  front() {
    return this.isEmpty() ? null : this.#items[this.#first];
  }

  back() {
    return this.isEmpty() ? null : this.#items[this.#place(this.#size - 1)];
  }

  size() {
    return this.#size;
  }

  isEmpty() {
    return this.#size === 0;
  }

  toArray() {
    return Array.from({ length: this.#size }, (_, at) => this.#items[this.#place(at)]);
  }

  clear() {
    this.#size = 0;
  }

  clone() {
    return new this.constructor(this.toArray());
  }
}

class Queue extends Ring {
  contains(wanted) {
    return this.toArray().some(typeof wanted === "function" ? wanted : (item) => item === wanted);
  }
}
class Deque extends Ring {}
class Stack extends Ring {}

const { addFirst, addLast, takeFirst, takeLast, back } = Ring.prototype;
Object.assign(Queue.prototype, {
  enqueue: addLast,
  push: addLast,
  dequeue: takeFirst,
  pop: takeFirst,
});
Object.assign(Deque.prototype, {
  pushFront: addFirst,
  pushBack: addLast,
  popFront: takeFirst,
  popBack: takeLast,
});
Object.assign(Stack.prototype, { push: addLast, pop: takeLast, peek: back });

class PriorityQueue {
  #heap = [];
  #compare;

  /** Earlier versions took `{ compare }`. */
  constructor(compare) {
    this.#compare = compare.compare ?? compare;
  }

  static fromArray(items, order) {
    const queue = new this(order);
    for (const item of items) queue.enqueue(item);
    return queue;
  }

  enqueue(item) {
    const heap = this.#heap;
    let at = heap.length;
    for (; at > 0 && this.#compare(heap[(at - 1) >> 1], item) > 0; at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = item;
    return this;
  }

  dequeue() {
    const heap = this.#heap;
    const first = this.front();
    const last = heap.pop();
    if (heap.length === 0) return first;
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child++;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = last;
    return first;
  }

  push(item) {
    return this.enqueue(item);
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.#heap[0];
  }

  back() {
    if (this.isEmpty()) return null;
    return this.#heap.reduce((worst, item) => (this.#compare(item, worst) > 0 ? item : worst));
  }

  contains(matches) {
    return this.#heap.some((item) => matches(item));
  }

  remove(matches) {
    const removed = [];
    for (const item of [...this]) {
      if (matches(item)) removed.push(item);
      else this.enqueue(item);
    }
    return removed;
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.#heap.length === 0;
  }

  toArray() {
    return [...this.#heap].sort(this.#compare);
  }

  clear() {
    this.#heap = [];
  }

  /** Iterating empties it. */
  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield this.dequeue();
  }
}

function byValue(sign, valueOf = (item) => item) {
  if (valueOf.compare) return valueOf;
  return (a, b) => sign * ((valueOf(a) > valueOf(b)) - (valueOf(a) < valueOf(b)));
}

class MinPriorityQueue extends PriorityQueue {
  constructor(valueOf) {
    super(byValue(1, valueOf));
  }
}

class MaxPriorityQueue extends PriorityQueue {
  constructor(valueOf) {
    super(byValue(-1, valueOf));
  }
}

module.exports = { Queue, Deque, Stack, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
