export const Board = () => <p>Departments</p>;
