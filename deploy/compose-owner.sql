-- Run once by the database's container, as its superuser: hands the database to an owner that is no superuser.
\set ON_ERROR_STOP on
\getenv password OWNER_PASSWORD

create role unwanted_traffic login password :'password';
alter database :"DBNAME" owner to unwanted_traffic;
-- The image insists on a password for the superuser. Without one, it can connect only from inside the container.
alter role current_user password null;
