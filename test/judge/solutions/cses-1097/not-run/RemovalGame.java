class Solution {} // says: no main method
